"""Star Wars: Legion, played by Crabbok's AI system."""
