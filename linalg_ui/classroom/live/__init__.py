"""A live class. `room.py` and `rooms.py` are the model, and know nothing of Streamlit."""
