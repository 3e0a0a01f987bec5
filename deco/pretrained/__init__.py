"""Pretrained networks, from the Hugging Face hub or a local folder, and their identities."""
