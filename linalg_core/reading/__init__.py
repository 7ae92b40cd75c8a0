"""Reading what people type, paste and upload."""
