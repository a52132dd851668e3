"""Says where in the code a failure happens, from what each line was seen to do. It is pure."""
