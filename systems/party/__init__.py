"""The rules of the Party: dogfight and swarm. game/modes/party.py puts them together."""
