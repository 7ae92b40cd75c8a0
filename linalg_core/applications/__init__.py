"""What low rank is for: pictures, ratings, documents and fine-tuning."""
