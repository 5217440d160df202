CREATE TABLE "account"."weekly_mails" (
	"account_id" uuid PRIMARY KEY NOT NULL,
	"due_at" timestamp with time zone NOT NULL,
	"tries" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "account"."accounts" ADD COLUMN "unsubscribe_token" uuid DEFAULT gen_random_uuid() NOT NULL;--> statement-breakpoint
ALTER TABLE "account"."weekly_mails" ADD CONSTRAINT "weekly_mails_account_id_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "account"."accounts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "weekly_mails_due_at_index" ON "account"."weekly_mails" USING btree ("due_at");--> statement-breakpoint
ALTER TABLE "account"."accounts" ADD CONSTRAINT "accounts_unsubscribe_token_unique" UNIQUE("unsubscribe_token");