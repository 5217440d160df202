CREATE TABLE "ranking"."points" (
	"player_id" uuid NOT NULL,
	"distance" integer NOT NULL,
	"guesses" integer NOT NULL,
	"points" integer NOT NULL,
	"reached_at" bigint NOT NULL,
	CONSTRAINT "points_player_id_distance_pk" PRIMARY KEY("player_id","distance")
);
