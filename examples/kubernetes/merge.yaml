# Run it once the shards have ended. It fails on a new finding or an incomplete shard.
apiVersion: batch/v1
kind: Job
metadata:
  name: shardfuzz-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 999
      containers:
        - name: shardfuzz
          image: registry.example.org/shardfuzz-citus:latest
          command:
            - sh
            - -ec
            - |
              cd /results
              if [ -d merged ]; then set -- --since merged; fi
              exec shardfuzz merge shard-* "$@" --out merged
          securityContext:
            allowPrivilegeEscalation: false
          volumeMounts:
            - name: results
              mountPath: /results
      volumes:
        - name: results
          persistentVolumeClaim:
            claimName: shardfuzz-results
