"""How much one server or person may ask of the bot. All sit well above real use."""

TABLES_PER_SERVER = 200
TABLES_PER_PERSON = 50
UPLOADS_PER_MINUTE = 10
LONGEST_MOVE = 1000
LONGEST_PLAN = 1500
MOST_INVITED = 25
LONGEST_TABLE_NAME = 60
