-- A room may have several tables.
DROP INDEX one_live_table_a_room;
CREATE INDEX live_tables_by_room ON table_rooms (room) WHERE live;
