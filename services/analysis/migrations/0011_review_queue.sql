CREATE TABLE "analysis"."members" (
	"player_id" uuid PRIMARY KEY NOT NULL,
	"until" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "analysis"."removed_games" (
	"player_id" uuid NOT NULL,
	"fingerprint" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	CONSTRAINT "removed_games_player_id_fingerprint_pk" PRIMARY KEY("player_id","fingerprint")
);
--> statement-breakpoint
DROP INDEX "analysis"."own_games_player_id_state_played_at_index";--> statement-breakpoint
ALTER TABLE "analysis"."own_games" ADD COLUMN "place" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."own_games" ADD COLUMN "failures" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."own_games" ADD COLUMN "review_number" integer;--> statement-breakpoint
ALTER TABLE "analysis"."review_allowances" ADD COLUMN "used" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."review_allowances" ADD COLUMN "held_by" text;--> statement-breakpoint
ALTER TABLE "analysis"."review_allowances" ADD COLUMN "removals" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."removed_games" ADD CONSTRAINT "removed_games_source_id_game_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "analysis"."game_sources"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "removed_games_source_id_index" ON "analysis"."removed_games" USING btree ("source_id");--> statement-breakpoint
CREATE INDEX "own_games_newest" ON "analysis"."own_games" USING btree ("player_id","played_at" DESC NULLS LAST,"added_at" DESC NULLS LAST,"place","id");--> statement-breakpoint
CREATE INDEX "own_games_queue" ON "analysis"."own_games" USING btree ("player_id","state","played_at" DESC NULLS LAST,"added_at" DESC NULLS LAST,"place");--> statement-breakpoint
CREATE INDEX "own_games_player_id_review_number_index" ON "analysis"."own_games" USING btree ("player_id","review_number");--> statement-breakpoint
CREATE INDEX "review_allowances_held_by_index" ON "analysis"."review_allowances" USING btree ("held_by");--> statement-breakpoint
ALTER TABLE "analysis"."review_allowances" DROP COLUMN "used_at_first";