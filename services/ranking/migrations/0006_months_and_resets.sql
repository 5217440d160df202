CREATE TABLE "ranking"."monthly_scores" (
	"player_id" uuid NOT NULL,
	"list" text NOT NULL,
	"answers" integer NOT NULL,
	"millis" bigint NOT NULL,
	"error" integer NOT NULL,
	"reached_at" bigint NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"month" text NOT NULL,
	CONSTRAINT "monthly_scores_player_id_month_list_pk" PRIMARY KEY("player_id","month","list")
);
--> statement-breakpoint
ALTER TABLE "ranking"."answers" ADD COLUMN "table_name" text;--> statement-breakpoint
ALTER TABLE "ranking"."answers" ADD COLUMN "points" integer;--> statement-breakpoint
ALTER TABLE "ranking"."scores" ADD COLUMN "doublings" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "monthly_scores_month_list_index" ON "ranking"."monthly_scores" USING btree ("month","list");--> statement-breakpoint
CREATE INDEX "answers_struck_index" ON "ranking"."answers" USING btree ("player_id") WHERE strikes > 0;--> statement-breakpoint
CREATE INDEX "players_flagged_index" ON "ranking"."players" USING btree ("player_id") WHERE flagged_at is not null;