CREATE TABLE "analysis"."fetched_games" (
	"source_id" uuid NOT NULL,
	"key" uuid NOT NULL,
	CONSTRAINT "fetched_games_source_id_key_pk" PRIMARY KEY("source_id","key")
);
--> statement-breakpoint
CREATE TABLE "analysis"."site_locks" (
	"site" text PRIMARY KEY NOT NULL,
	"lease" uuid,
	"lease_ends_at" timestamp with time zone,
	"one_off_until" timestamp with time zone,
	"newcomer_until" timestamp with time zone,
	"paused_until" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "analysis"."game_sources" ADD COLUMN "next_fetch_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "analysis"."game_sources" ADD COLUMN "active_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "analysis"."fetched_games" ADD CONSTRAINT "fetched_games_source_id_game_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "analysis"."game_sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "game_sources_next_fetch_at_index" ON "analysis"."game_sources" USING btree ("next_fetch_at");--> statement-breakpoint
CREATE INDEX "game_sources_state_index" ON "analysis"."game_sources" USING btree ("state");