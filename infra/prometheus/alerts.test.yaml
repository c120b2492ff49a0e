rule_files: [alerts.yaml]

tests:
  - name: a healthy fleet, with a slow approver, a blip and a few failures, alerts nobody
    interval: 1m
    input_series:
      - { series: 'readback_dependency_up{dependency="ledger"}', values: 1x30 0 1x58 }
      - { series: 'readback_dependency_up{dependency="queues"}', values: 1x90 }
      - { series: 'readback_queue_waiting{queue="tool.refund", reason="approval"}', values: 9x90 }
      - { series: 'readback_queue_oldest_seconds{queue="tool.refund", reason="approval"}', values: 0+60x90 }
      - { series: 'readback_queue_oldest_seconds{queue="turn", reason="backlog"}', values: 20x90 }
      - { series: 'readback_writes_unsettled{status="unconfirmed"}', values: 0x90 }
      - { series: 'readback_writes_unsettled{status="accepted"}', values: 4x90 }
      - { series: 'readback_breaker_open{tool="refund"}', values: 0x90 }
      - { series: 'readback_model_requests_total{model="m", outcome="replied"}', values: 0+90x90 }
      - { series: 'readback_model_requests_total{model="m", outcome="overloaded"}', values: 0+10x90 }
      - { series: 'readback_runs_ended_total{agent="support", status="answered"}', values: 0+99x90 }
      - { series: 'readback_runs_ended_total{agent="support", status="failed"}', values: 0+1x90 }
      - { series: 'readback_webhook_deliveries{status="pending"}', values: 7x90 }
    promql_expr_test:
      - { expr: 'max_over_time(ALERTS{alertstate="firing"}[90m])', eval_time: 89m, exp_samples: [] }

  - name: with no process, that is the one alert
    interval: 1m
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 5m
        exp_samples: [{ labels: '{alertname="ReadbackDown"}', value: 1 }]

  - name: gauges that cannot be read do not pass for a healthy fleet
    interval: 1m
    input_series:
      - { series: 'readback_dependency_up{dependency="ledger"}', values: 1x20 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 15m
        exp_samples: [{ labels: '{alertname="ReadbackGaugesMissing"}', value: 1 }]

  - name: each fault fires its alert
    interval: 1m
    input_series:
      - { series: 'readback_dependency_up{instance="a", dependency="ledger"}', values: 1x90 }
      - { series: 'readback_dependency_up{instance="b", dependency="ledger"}', values: 0x90 }
      - { series: 'readback_dependency_up{instance="b", dependency="queues"}', values: 0x90 }
      - { series: 'readback_queue_waiting{queue="tool.refund", reason="no_worker"}', values: 1x90 }
      - { series: 'readback_queue_waiting{queue="tool.cancel", reason="version_missing"}', values: 1x90 }
      - { series: 'readback_queue_waiting{queue="tool.ship", reason="paused"}', values: 1x90 }
      - { series: 'readback_queue_oldest_seconds{queue="turn", reason="backlog"}', values: 0+60x90 }
      - { series: 'readback_writes_unsettled{status="unconfirmed"}', values: 1x90 }
      - { series: 'readback_breaker_open{tool="refund"}', values: 1x90 }
      - { series: 'readback_model_requests_total{model="m", outcome="replied"}', values: 0+50x90 }
      - { series: 'readback_model_requests_total{model="m", outcome="overloaded"}', values: 0+50x90 }
      - { series: 'readback_runs_ended_total{agent="support", status="answered"}', values: 0+90x90 }
      - { series: 'readback_runs_ended_total{agent="support", status="service_unavailable"}', values: 0+10x90 }
      - { series: 'readback_webhook_deliveries{status="dead"}', values: 1x90 }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 70m
        exp_samples:
          - { labels: '{alertname="ReadbackLedgerDown"}', value: 1 }
          - { labels: '{alertname="ReadbackQueuesDown"}', value: 1 }
          - { labels: '{alertname="ReadbackNoWorker"}', value: 2 }
          - { labels: '{alertname="ReadbackBacklogOld"}', value: 1 }
          - { labels: '{alertname="ReadbackLeftPaused"}', value: 1 }
          - { labels: '{alertname="ReadbackWriteUnconfirmed"}', value: 1 }
          - { labels: '{alertname="ReadbackBreakerOpen"}', value: 1 }
          - { labels: '{alertname="ReadbackModelFailing"}', value: 1 }
          - { labels: '{alertname="ReadbackRunsFailing"}', value: 1 }
          - { labels: '{alertname="ReadbackWebhooksDead"}', value: 1 }

  - name: what two processes report of the ledger is counted once
    interval: 1m
    input_series:
      - { series: 'readback_writes_unsettled{instance="a", status="unconfirmed"}', values: 3x10 }
      - { series: 'readback_writes_unsettled{instance="b", status="unconfirmed"}', values: 3x10 }
    alert_rule_test:
      - alertname: ReadbackWriteUnconfirmed
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations:
              summary: 3 writes may or may not have happened.
              runbook: docs/monitoring.md#readbackwriteunconfirmed
