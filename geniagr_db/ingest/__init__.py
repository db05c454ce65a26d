"""Takes records into the tables: staging, converting, aligning and attaching terms."""
