ALTER TABLE "analysis"."reports" ALTER COLUMN "library_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."reports" ALTER COLUMN "game" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."reports" ALTER COLUMN "ply" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."reports" ADD COLUMN "drill" text DEFAULT 'count' NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."reports" ADD COLUMN "seen_as" text;--> statement-breakpoint
ALTER TABLE "analysis"."reports" ADD COLUMN "reported" jsonb;--> statement-breakpoint
ALTER TABLE "analysis"."retired_positions" ADD COLUMN "seen_as" text;