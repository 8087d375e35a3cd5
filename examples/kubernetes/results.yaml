# Every shard writes its own directory here. The storage must support file locks.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: shardfuzz-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 5Gi
