CREATE TABLE "drill"."receipts" (
	"change_id" uuid PRIMARY KEY NOT NULL,
	"reply" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
