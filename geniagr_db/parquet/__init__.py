"""The Parquet export, and loading it back."""
