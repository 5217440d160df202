CREATE TABLE "drill"."card_schedules" (
	"player_id" uuid NOT NULL,
	"position" text NOT NULL,
	"schedule" jsonb NOT NULL,
	CONSTRAINT "card_schedules_player_id_position_pk" PRIMARY KEY("player_id","position")
);
