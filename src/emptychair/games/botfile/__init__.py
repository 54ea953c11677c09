"""Bot files: anyone's paper bot, played from one YAML file."""
