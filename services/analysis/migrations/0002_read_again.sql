ALTER TABLE "analysis"."libraries" ADD COLUMN "encoding" text;--> statement-breakpoint
ALTER TABLE "analysis"."libraries" ADD COLUMN "sample" jsonb;--> statement-breakpoint
ALTER TABLE "analysis"."libraries" ADD COLUMN "replaces" text;