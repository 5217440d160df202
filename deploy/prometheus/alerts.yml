# Prometheus alert rules. Scrape each process's METRICS_PORT under the job name "chessdrills", and list this file in
# rule_files. See docs/operators/monitoring.md.
groups:
  - name: chessdrills
    rules:
      - alert: ChessDrillsDown
        expr: up{job="chessdrills"} == 0 or absent(up{job="chessdrills"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Prometheus cannot reach Chess Drills. Read its log.

      - alert: ChessDrillsRestarting
        expr: changes(process_start_time_seconds{job="chessdrills"}[30m]) > 3
        labels: { severity: warning }
        annotations:
          summary: A process has restarted {{ $value }} times in half an hour. Read its log.

      - alert: ChessDrillsUrgent
        expr: max by (check) (chessdrills_readiness) == 2
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The check of {{ $labels.check }} is urgent. The console and `chessdrills doctor` say why.

      - alert: ChessDrillsNeedsAttention
        expr: max by (check) (chessdrills_readiness) == 1
        for: 1d
        labels: { severity: info }
        annotations:
          summary: The check of {{ $labels.check }} has needed attention for a day. The console says why.

      # Twice the default of BACKUP_EVERY_HOURS. Before the first backup the metric is 0, which counts as old.
      - alert: ChessDrillsBackupOld
        expr: time() - max(chessdrills_last_backup_timestamp_seconds) > 48 * 3600
        for: 2h
        labels: { severity: critical }
        annotations:
          summary: There is no backup from the last two days. The console says why.

      - alert: ChessDrillsServerErrors
        expr: >-
          sum(rate(chessdrills_http_request_seconds_count{status=~"5.."}[5m]))
          / sum(rate(chessdrills_http_request_seconds_count[5m])) > 0.05
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of requests fail. Read the log.'

      - alert: ChessDrillsSlowAnswers
        expr: >-
          histogram_quantile(0.9, sum by (le) (
          rate(chessdrills_http_request_seconds_bucket{route="/api/v1/questions/:id/answer"}[5m]))) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: One answer in ten waits over a second for its verdict. Check the processor and the disk.

      - alert: ChessDrillsParkedStreams
        expr: max by (service, view) (chessdrills_parked_streams) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: The view {{ $labels.view }} has stopped updating some players. The console lists them.

      - alert: ChessDrillsReaderBehind
        expr: max by (service, reader) (chessdrills_reader_lag_seconds) > 300
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: In {{ $labels.service }}, {{ $labels.reader }} is over five minutes behind its log.

      - alert: ChessDrillsConsumerBehind
        expr: max by (service, view) (chessdrills_consumer_lag_events) > 1000
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The view {{ $labels.view }} has {{ $value }} Kafka messages waiting.

      - alert: ChessDrillsEngineFailing
        expr: sum(increase(chessdrills_engine_failures_total[30m])) >= 3
        labels: { severity: warning }
        annotations:
          summary: The engine keeps failing. The log gives the cause.

      - alert: ChessDrillsReviewsStalled
        expr: >-
          max(chessdrills_review_queue_players{waiting_for="engine"}) > 0
          unless sum(increase(chessdrills_game_reviews_total{outcome="reviewed"}[30m])) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: Players' games are waiting, and none has been reviewed for half an hour.
