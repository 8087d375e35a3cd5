# One seed over four pods, each with a throwaway cluster. See docs/nightly.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: shardfuzz
spec:
  completionMode: Indexed
  completions: 4 # Also in SHARDS, below.
  parallelism: 4
  # A shard that fails does not stop the others.
  backoffLimitPerIndex: 1
  podFailurePolicy:
    rules:
      # Findings and wrong usage would be the same the next time.
      - action: FailIndex
        onExitCodes:
          containerName: shardfuzz
          operator: In
          values: [1, 2]
  activeDeadlineSeconds: 10800
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      # So that the orphans of a crashed server are reaped.
      shareProcessNamespace: true
      securityContext:
        runAsNonRoot: true
        fsGroup: 999
      containers:
        - name: shardfuzz
          image: registry.example.org/shardfuzz-citus:latest
          env:
            - name: SHARDS
              value: "4"
            # The same in every pod of one Job, and fresh in the next: the source of the seed.
            - name: JOB_UID
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
            - name: JAVA_OPTS
              value: -Xmx512m
          command:
            - sh
            - -ec
            - |
              seed=$(echo "$JOB_UID" | cksum | cut -d ' ' -f 1)
              shard=$((JOB_COMPLETION_INDEX + 1))
              exec shardfuzz fuzz --target citus --install-dir "/usr/lib/postgresql/$PG_MAJOR" \
                --seed "$seed" --shard "$shard/$SHARDS" --duration 1h --jobs 2 \
                --out "/results/shard-$shard"
          resources:
            requests:
              cpu: "2"
              memory: 4Gi
            limits:
              memory: 4Gi
          securityContext:
            allowPrivilegeEscalation: false
          volumeMounts:
            - name: results
              mountPath: /results
            - name: shared-memory
              mountPath: /dev/shm
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: shardfuzz-results
        - name: shared-memory
          emptyDir:
            medium: Memory
