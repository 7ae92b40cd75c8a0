"""LSA and LoRA. Its words are in text/*/applications.toml."""
