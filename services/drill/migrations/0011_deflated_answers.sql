-- The view's new version fills it again.
TRUNCATE "drill"."past_answers";--> statement-breakpoint
ALTER TABLE "drill"."past_answers" ALTER COLUMN "answer" SET DATA TYPE bytea USING ''::bytea;
