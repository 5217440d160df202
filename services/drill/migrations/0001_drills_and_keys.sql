CREATE TABLE "drill"."opening_cards" (
	"player_id" uuid NOT NULL,
	"key" text NOT NULL,
	"due" bigint NOT NULL,
	"seen_at" bigint NOT NULL,
	"missed" boolean NOT NULL,
	"answers" integer NOT NULL,
	"recalled" integer NOT NULL,
	"millis" bigint NOT NULL,
	"stability" double precision NOT NULL,
	"difficulty" double precision NOT NULL,
	"scheduled_at" bigint NOT NULL,
	CONSTRAINT "opening_cards_player_id_key_pk" PRIMARY KEY("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "drill"."repertoires" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"place" integer NOT NULL,
	"name" text NOT NULL,
	"colour" text NOT NULL,
	"origin" text,
	"pgn" text NOT NULL,
	"book" text NOT NULL,
	"positions" integer NOT NULL,
	"revision" integer NOT NULL,
	CONSTRAINT "repertoires_player_id_origin_unique" UNIQUE("player_id","origin")
);
--> statement-breakpoint
CREATE TABLE "drill"."past_answers" (
	"player_id" uuid NOT NULL,
	"drill" text NOT NULL,
	"slot" smallint NOT NULL,
	"version" integer NOT NULL,
	"answer" jsonb NOT NULL,
	CONSTRAINT "past_answers_player_id_drill_slot_pk" PRIMARY KEY("player_id","drill","slot")
);
--> statement-breakpoint
CREATE TABLE "drill"."player_progress" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"progress" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "drill"."player_trends" (
	"player_id" uuid NOT NULL,
	"track" text NOT NULL,
	"trend" jsonb NOT NULL,
	CONSTRAINT "player_trends_player_id_track_pk" PRIMARY KEY("player_id","track")
);
--> statement-breakpoint
CREATE TABLE "drill"."uploaded_results" (
	"player_id" uuid NOT NULL,
	"result_id" uuid NOT NULL,
	CONSTRAINT "uploaded_results_player_id_result_id_pk" PRIMARY KEY("player_id","result_id")
);
