CREATE TABLE "ranking"."checkpoint_records" (
	"format" integer NOT NULL,
	"player_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"saved" "bytea" NOT NULL,
	CONSTRAINT "checkpoint_records_format_player_id_number_pk" PRIMARY KEY("format","player_id","number")
);
--> statement-breakpoint
CREATE TABLE "ranking"."replay_checkpoints" (
	"format" integer NOT NULL,
	"number" integer NOT NULL,
	"cursor" text NOT NULL,
	"events" integer NOT NULL,
	"earliest" bigint NOT NULL,
	"latest" bigint NOT NULL,
	CONSTRAINT "replay_checkpoints_format_number_pk" PRIMARY KEY("format","number")
);
--> statement-breakpoint
CREATE TABLE "ranking"."visits" (
	"day" date PRIMARY KEY NOT NULL,
	"visits" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ranking"."checkpoint_records" ADD CONSTRAINT "checkpoint_records_checkpoint" FOREIGN KEY ("format","number") REFERENCES "ranking"."replay_checkpoints"("format","number") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "checkpoint_records_format_number_index" ON "ranking"."checkpoint_records" USING btree ("format","number");