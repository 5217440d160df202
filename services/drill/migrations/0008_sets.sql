CREATE TABLE "drill"."set_attempts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"set_id" text NOT NULL,
	"player_id" uuid,
	"visitor" text,
	"started_at" bigint NOT NULL,
	"answers" jsonb NOT NULL,
	"open" jsonb,
	"is_tallied" boolean DEFAULT false NOT NULL,
	"unsent" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "set_attempts_player_id_set_id_unique" UNIQUE("player_id","set_id"),
	CONSTRAINT "set_attempts_set_id_visitor_unique" UNIQUE("set_id","visitor")
);
--> statement-breakpoint
CREATE TABLE "drill"."set_questions" (
	"set_id" text NOT NULL,
	"slot" integer NOT NULL,
	"question" jsonb NOT NULL,
	CONSTRAINT "set_questions_set_id_slot_pk" PRIMARY KEY("set_id","slot")
);
--> statement-breakpoint
CREATE TABLE "drill"."set_tallies" (
	"set_id" text NOT NULL,
	"pattern" integer NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "set_tallies_set_id_pattern_pk" PRIMARY KEY("set_id","pattern")
);
--> statement-breakpoint
CREATE TABLE "drill"."sets" (
	"id" text PRIMARY KEY NOT NULL,
	"maker_id" uuid,
	"title" text NOT NULL,
	"due" bigint,
	"created_at" bigint NOT NULL,
	"outline" jsonb NOT NULL,
	"slots" integer NOT NULL,
	"change_id" uuid
);
--> statement-breakpoint
ALTER TABLE "drill"."set_attempts" ADD CONSTRAINT "set_attempts_set_id_sets_id_fk" FOREIGN KEY ("set_id") REFERENCES "drill"."sets"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drill"."set_questions" ADD CONSTRAINT "set_questions_set_id_sets_id_fk" FOREIGN KEY ("set_id") REFERENCES "drill"."sets"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "drill"."set_tallies" ADD CONSTRAINT "set_tallies_set_id_sets_id_fk" FOREIGN KEY ("set_id") REFERENCES "drill"."sets"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "set_attempts_of_visitors" ON "drill"."set_attempts" USING btree ("started_at") WHERE player_id is null;--> statement-breakpoint
CREATE INDEX "set_attempts_unsent" ON "drill"."set_attempts" USING btree ("id") WHERE unsent > 0;--> statement-breakpoint
CREATE INDEX "sets_maker_id_index" ON "drill"."sets" USING btree ("maker_id");