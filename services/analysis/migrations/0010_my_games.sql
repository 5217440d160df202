CREATE TABLE "analysis"."game_sources" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"site" text NOT NULL,
	"username" text NOT NULL,
	"username_key" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"state" text NOT NULL,
	"fetched_at" timestamp with time zone,
	"problem" text,
	"cursor" jsonb,
	"variants" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "game_sources_player_id_site_username_key_unique" UNIQUE("player_id","site","username_key")
);
--> statement-breakpoint
CREATE TABLE "analysis"."mistake_cards" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"game_id" uuid NOT NULL,
	"ply" integer NOT NULL,
	"motif" text,
	"is_dropped" boolean DEFAULT false NOT NULL,
	"card" jsonb NOT NULL,
	CONSTRAINT "mistake_cards_game_id_ply_unique" UNIQUE("game_id","ply")
);
--> statement-breakpoint
CREATE TABLE "analysis"."own_games" (
	"id" uuid PRIMARY KEY NOT NULL,
	"player_id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"fingerprint" uuid NOT NULL,
	"side" text NOT NULL,
	"played_at" timestamp with time zone,
	"added_at" timestamp with time zone NOT NULL,
	"state" text NOT NULL,
	"game" jsonb NOT NULL,
	"review" jsonb,
	"digest" jsonb,
	CONSTRAINT "own_games_player_id_fingerprint_unique" UNIQUE("player_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "analysis"."review_allowances" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"used_at_first" integer DEFAULT 0 NOT NULL,
	"day" integer DEFAULT 0 NOT NULL,
	"used_that_day" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "analysis"."mistake_cards" ADD CONSTRAINT "mistake_cards_game_id_own_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "analysis"."own_games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "analysis"."own_games" ADD CONSTRAINT "own_games_source_id_game_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "analysis"."game_sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mistake_cards_player_id_index" ON "analysis"."mistake_cards" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "own_games_player_id_state_played_at_index" ON "analysis"."own_games" USING btree ("player_id","state","played_at");--> statement-breakpoint
CREATE INDEX "own_games_source_id_index" ON "analysis"."own_games" USING btree ("source_id");