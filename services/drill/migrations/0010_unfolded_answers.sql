CREATE TABLE "drill"."unfolded_answers" (
	"player_id" uuid NOT NULL,
	"slot" smallint NOT NULL,
	"version" integer NOT NULL,
	"answered" json,
	CONSTRAINT "unfolded_answers_player_id_slot_pk" PRIMARY KEY("player_id","slot")
);
