CREATE TABLE "drill"."first_attempts" (
	"question" bigint NOT NULL,
	"player_id" uuid NOT NULL,
	"drill" text NOT NULL,
	"question_group" text NOT NULL,
	"weight" real NOT NULL,
	"excess" real NOT NULL,
	CONSTRAINT "first_attempts_question_player_id_pk" PRIMARY KEY("question","player_id")
);
--> statement-breakpoint
CREATE TABLE "drill"."latest_ratings" (
	"player_id" uuid NOT NULL,
	"drill" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"answers" integer NOT NULL,
	"time" bigint NOT NULL,
	CONSTRAINT "latest_ratings_player_id_drill_pk" PRIMARY KEY("player_id","drill")
);
--> statement-breakpoint
CREATE TABLE "drill"."past_ratings" (
	"player_id" uuid NOT NULL,
	"drill" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"answers" integer NOT NULL,
	"time" bigint NOT NULL,
	CONSTRAINT "past_ratings_player_id_drill_answers_pk" PRIMARY KEY("player_id","drill","answers")
);
