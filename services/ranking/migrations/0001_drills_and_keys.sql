CREATE TABLE "ranking"."erasures" (
	"player_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ranking"."points" (
	"player_id" uuid NOT NULL,
	"distance" integer NOT NULL,
	"guesses" integer NOT NULL,
	"points" integer NOT NULL,
	"reached_at" bigint NOT NULL,
	CONSTRAINT "points_player_id_distance_pk" PRIMARY KEY("player_id","distance")
);
--> statement-breakpoint
CREATE TABLE "ranking"."replay_chunks" (
	"replay_id" uuid NOT NULL,
	"table_name" text NOT NULL,
	"number" integer NOT NULL,
	"rows" "bytea" NOT NULL,
	CONSTRAINT "replay_chunks_replay_id_table_name_number_pk" PRIMARY KEY("replay_id","table_name","number")
);
--> statement-breakpoint
CREATE TABLE "ranking"."replays" (
	"id" uuid PRIMARY KEY NOT NULL,
	"number" bigint GENERATED ALWAYS AS IDENTITY (sequence name "ranking"."replays_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"owner_id" uuid NOT NULL,
	"people" uuid[] NOT NULL,
	"state" text NOT NULL,
	"parameters" "bytea" NOT NULL,
	"result" "bytea",
	"failure" text DEFAULT '' NOT NULL,
	"events_read" integer DEFAULT 0 NOT NULL,
	"events_total" integer DEFAULT 0 NOT NULL,
	"claim" uuid,
	"heard_at" timestamp with time zone,
	"created_at" bigint NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ranking"."replay_chunks" ADD CONSTRAINT "replay_chunks_replay_id_replays_id_fk" FOREIGN KEY ("replay_id") REFERENCES "ranking"."replays"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "players_unlisted_index" ON "ranking"."players" USING btree ("player_id") WHERE unlisted;