CREATE TABLE "ranking"."list_changes" (
	"xid" "xid8" DEFAULT pg_current_xact_id() NOT NULL,
	"prefix" text
);
--> statement-breakpoint
CREATE INDEX "list_changes_xid_index" ON "ranking"."list_changes" USING btree ("xid");--> statement-breakpoint
CREATE FUNCTION "ranking"."note_list_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	-- A truncation has neither row, and so stands for every player.
	IF TG_OP = 'TRUNCATE' THEN
		INSERT INTO "ranking"."list_changes" DEFAULT VALUES;
	ELSE
		INSERT INTO "ranking"."list_changes" ("prefix") VALUES (left(coalesce(NEW."player_id", OLD."player_id")::text, 4));
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
DO $$
DECLARE
	name text;
BEGIN
	FOREACH name IN ARRAY ARRAY['players', 'members', 'suspensions', 'scores', 'monthly_scores'] LOOP
		-- Sums are only ever written together with their player's row.
		EXECUTE format(
			'CREATE TRIGGER note_row AFTER %s ON ranking.%I FOR EACH ROW EXECUTE FUNCTION ranking.note_list_change()',
			CASE WHEN name LIKE '%scores' THEN 'DELETE' ELSE 'INSERT OR UPDATE OR DELETE' END, name);
		EXECUTE format(
			'CREATE TRIGGER note_all AFTER TRUNCATE ON ranking.%I EXECUTE FUNCTION ranking.note_list_change()', name);
	END LOOP;
END $$;
