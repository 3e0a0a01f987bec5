"""The heads, each of which turns image features and a vocabulary into scored boxes."""
