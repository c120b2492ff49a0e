# Every process reports the ledger's gauges, so they are read with `max`. Counters are added up.
groups:
  - name: readback
    rules:
      - alert: ReadbackDown
        expr: absent(readback_dependency_up)
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "No Readback process is being scraped."
          runbook: docs/monitoring.md#readbackdown

      - alert: ReadbackLedgerDown
        expr: min by (namespace) (readback_dependency_up{dependency="ledger"}) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A process cannot reach Postgres."
          runbook: docs/monitoring.md#readbackledgerdown

      - alert: ReadbackQueuesDown
        expr: min by (namespace) (readback_dependency_up{dependency="queues"}) == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "A process cannot reach the queues."
          runbook: docs/monitoring.md#readbackqueuesdown

      - alert: ReadbackGaugesMissing
        expr: >-
          max by (namespace) (readback_dependency_up{dependency="ledger"}) == 1
          unless on (namespace) readback_writes_unsettled
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "Postgres answers, but no process can read the backlog or the writes in doubt."
          runbook: docs/monitoring.md#readbackgaugesmissing

      - alert: ReadbackNoWorker
        expr: max by (namespace, queue, reason) (readback_queue_waiting{reason=~"no_worker|version_missing"}) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "No live worker can take the work in {{ $labels.queue }} ({{ $labels.reason }})."
          runbook: docs/monitoring.md#readbacknoworker

      - alert: ReadbackBacklogOld
        expr: max by (namespace, queue) (readback_queue_oldest_seconds{reason="backlog"}) > 300
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "Work in {{ $labels.queue }} waits more than 5 minutes for its turn."
          runbook: docs/monitoring.md#readbackbacklogold

      - alert: ReadbackLeftPaused
        expr: max by (namespace, queue) (readback_queue_waiting{reason="paused"}) > 0
        for: 1h
        labels: { severity: ticket }
        annotations:
          summary: "A pause has held work in {{ $labels.queue }} for an hour."
          runbook: docs/monitoring.md#readbackleftpaused

      - alert: ReadbackWriteUnconfirmed
        expr: max by (namespace) (readback_writes_unsettled{status="unconfirmed"}) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} writes may or may not have happened."
          runbook: docs/monitoring.md#readbackwriteunconfirmed

      - alert: ReadbackBreakerOpen
        expr: max by (namespace, tool) (readback_breaker_open) == 1
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "The breaker of {{ $labels.tool }} is open."
          runbook: docs/monitoring.md#readbackbreakeropen

      - alert: ReadbackModelFailing
        expr: >-
          sum by (namespace, model) (rate(readback_model_requests_total{outcome!="replied"}[5m]))
          / sum by (namespace, model) (rate(readback_model_requests_total[5m])) > 0.25
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "Over a quarter of the requests to {{ $labels.model }} fail."
          runbook: docs/monitoring.md#readbackmodelfailing

      - alert: ReadbackRunsFailing
        expr: >-
          sum by (namespace, agent) (rate(readback_runs_ended_total{status=~"failed|service_unavailable"}[10m]))
          / sum by (namespace, agent) (rate(readback_runs_ended_total[10m])) > 0.05
        for: 15m
        labels: { severity: page }
        annotations:
          summary: "Over 5% of the runs of {{ $labels.agent }} fail."
          runbook: docs/monitoring.md#readbackrunsfailing

      - alert: ReadbackWebhooksDead
        expr: max by (namespace) (readback_webhook_deliveries{status="dead"}) > 0
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $value }} webhook deliveries were given up."
          runbook: docs/monitoring.md#readbackwebhooksdead
