# Run by deploy/check, with `promtool test rules`. Each alert stays quiet in one case and fires in another.
rule_files: [alerts.yml]

tests:
  - name: a restart is no outage, but five minutes are
    interval: 1m
    input_series:
      - { series: 'up{job="chessdrills", instance="a"}', values: 1 0 0 1 0x10 }
    alert_rule_test:
      - { alertname: ChessDrillsDown, eval_time: 8m }
      - alertname: ChessDrillsDown
        eval_time: 9m
        exp_alerts:
          - exp_labels: { severity: critical, job: chessdrills, instance: a }
            exp_annotations: &down { summary: Prometheus cannot reach Chess Drills. Read its log. }

  - name: a site that is scraped under another name counts as down
    interval: 1m
    input_series:
      - { series: 'up{job="drills"}', values: 1x10 }
    alert_rule_test:
      - alertname: ChessDrillsDown
        eval_time: 5m
        exp_alerts: [{ exp_labels: { severity: critical, job: chessdrills }, exp_annotations: *down }]

  - name: restarts
    interval: 1m
    input_series:
      - { series: 'process_start_time_seconds{job="chessdrills"}', values: 0+60x4 }
      - { series: 'process_start_time_seconds{job="other"}', values: 0+60x4 }
    alert_rule_test:
      - { alertname: ChessDrillsRestarting, eval_time: 3m }
      - alertname: ChessDrillsRestarting
        eval_time: 4m
        exp_alerts:
          - exp_labels: { severity: warning, job: chessdrills }
            exp_annotations: { summary: A process has restarted 4 times in half an hour. Read its log. }

  - name: readiness, once for all replicas
    interval: 1m
    input_series:
      - { series: 'chessdrills_readiness{check="address"}', values: 0x1440 }
      - { series: 'chessdrills_readiness{check="mail"}', values: 1x1440 }
      - { series: 'chessdrills_readiness{check="disk", instance="a"}', values: 2x1440 }
      - { series: 'chessdrills_readiness{check="disk", instance="b"}', values: 2x1440 }
    alert_rule_test:
      - { alertname: ChessDrillsUrgent, eval_time: 4m }
      - alertname: ChessDrillsUrgent
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical, check: disk }
            exp_annotations: { summary: 'The check of disk is urgent. The console and `chessdrills doctor` say why.' }
      - { alertname: ChessDrillsNeedsAttention, eval_time: 23h }
      - alertname: ChessDrillsNeedsAttention
        eval_time: 24h
        exp_alerts:
          - exp_labels: { severity: info, check: mail }
            exp_annotations: { summary: The check of mail has needed attention for a day. The console says why. }

  - name: no backup after the first day's, and then one
    interval: 1m
    input_series:
      - { series: chessdrills_last_backup_timestamp_seconds, values: 86400x4500 270000x10 }
    alert_rule_test:
      - { alertname: ChessDrillsBackupOld, eval_time: 73h }
      - alertname: ChessDrillsBackupOld
        eval_time: 75h
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: There is no backup from the last two days. The console says why. }
      - { alertname: ChessDrillsBackupOld, eval_time: 75h5m }

  - name: scheduled backups are off
    interval: 1m
    alert_rule_test:
      - { alertname: ChessDrillsBackupOld, eval_time: 51h }

  - name: refusals are no server errors
    interval: 1m
    input_series:
      - { series: 'chessdrills_http_request_seconds_count{status="200"}', values: 0+50x40 }
      - { series: 'chessdrills_http_request_seconds_count{status="404"}', values: 0+40x40 }
      - { series: 'chessdrills_http_request_seconds_count{status="503"}', values: 0+1x19 20+10x20 }
    alert_rule_test:
      - { alertname: ChessDrillsServerErrors, eval_time: 20m }
      - alertname: ChessDrillsServerErrors
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations: { summary: 10% of requests fail. Read the log. }

  - name: slow answers, whatever other routes take
    interval: 1m
    input_series:
      - series: chessdrills_http_request_seconds_bucket{route="/api/v1/questions/:id/answer", le="1"}
        values: 0+10x19 200+5x25
      - series: chessdrills_http_request_seconds_bucket{route="/api/v1/questions/:id/answer", le="2.5"}
        values: 0+10x45
      - series: chessdrills_http_request_seconds_bucket{route="/api/v1/questions/:id/answer", le="+Inf"}
        values: 0+10x45
      - { series: 'chessdrills_http_request_seconds_bucket{route="/other", le="+Inf"}', values: 0+10x45 }
    alert_rule_test:
      - { alertname: ChessDrillsSlowAnswers, eval_time: 20m }
      - alertname: ChessDrillsSlowAnswers
        eval_time: 45m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: One answer in ten waits over a second for its verdict. Check the processor and the disk.

  - name: views
    interval: 1m
    input_series:
      - { series: 'chessdrills_parked_streams{service="ranking", view="scores"}', values: 0x19 1x20 }
      - { series: 'chessdrills_reader_lag_seconds{service="drill", reader="relay"}', values: 2x19 400x20 }
      - { series: 'chessdrills_consumer_lag_events{service="ranking", view="scores"}', values: 50x19 5000x20 }
    alert_rule_test:
      - { alertname: ChessDrillsParkedStreams, eval_time: 25m }
      - { alertname: ChessDrillsReaderBehind, eval_time: 25m }
      - { alertname: ChessDrillsConsumerBehind, eval_time: 25m }
      - alertname: ChessDrillsParkedStreams
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning, service: ranking, view: scores }
            exp_annotations: { summary: The view scores has stopped updating some players. The console lists them. }
      - alertname: ChessDrillsReaderBehind
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning, service: drill, reader: relay }
            exp_annotations: { summary: 'In drill, relay is over five minutes behind its log.' }
      - alertname: ChessDrillsConsumerBehind
        eval_time: 40m
        exp_alerts:
          - exp_labels: { severity: warning, service: ranking, view: scores }
            exp_annotations: { summary: The view scores has 5000 Kafka messages waiting. }

  - name: one failure of the engine, and then many
    interval: 1m
    input_series:
      - { series: chessdrills_engine_failures_total, values: 0x9 1x29 2+1x5 }
    alert_rule_test:
      - { alertname: ChessDrillsEngineFailing, eval_time: 35m }
      - alertname: ChessDrillsEngineFailing
        eval_time: 45m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: The engine keeps failing. The log gives the cause. }

  - name: games wait, and reviews begin after 40 minutes
    interval: 1m
    input_series:
      - { series: 'chessdrills_review_queue_players{waiting_for="engine"}', values: 2x120 }
      - { series: 'chessdrills_game_reviews_total{outcome="failed"}', values: 0+1x120 }
      - { series: 'chessdrills_game_reviews_total{outcome="reviewed"}', values: _x40 1+1x80 }
    alert_rule_test:
      - alertname: ChessDrillsReviewsStalled
        eval_time: 35m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations: { summary: "Players' games are waiting, and none has been reviewed for half an hour." }
      - { alertname: ChessDrillsReviewsStalled, eval_time: 2h }

  - name: games that wait for allowance are not stalled
    interval: 1m
    input_series:
      - { series: 'chessdrills_review_queue_players{waiting_for="engine"}', values: 0x60 }
      - { series: 'chessdrills_review_queue_players{waiting_for="allowance"}', values: 2x60 }
    alert_rule_test:
      - { alertname: ChessDrillsReviewsStalled, eval_time: 1h }
