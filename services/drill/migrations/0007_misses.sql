CREATE TABLE "drill"."player_misses" (
	"player_id" uuid NOT NULL,
	"drill" text NOT NULL,
	"lists" jsonb NOT NULL,
	CONSTRAINT "player_misses_player_id_drill_pk" PRIMARY KEY("player_id","drill")
);
