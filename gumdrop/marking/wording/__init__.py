"""From findings to what people read: sentences, pictures, hints and the next step."""
