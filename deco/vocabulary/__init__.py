"""What users ask for: class names, synonyms and examples, and the files that list them."""
