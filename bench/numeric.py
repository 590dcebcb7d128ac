"""The peers of numeric.js: python numeric.py WORK FOLDER ROWS COLUMNS REPEATS [SIZE] prints seconds and quality."""

import json
import sys
import time

import numpy as np

work, folder = sys.argv[1:3]
rows, columns, repeats, *size = map(int, sys.argv[3:])
values = np.fromfile(f"{folder}/values")

if work == "svd":
    from scipy.sparse import csr_matrix
    from sklearn.utils.extmath import randomized_svd

    indices, starts = (np.fromfile(f"{folder}/{name}", np.int32) for name in ("indices", "starts"))
    matrix = csr_matrix((values, indices, starts), (rows, columns))
    run, quality = lambda: randomized_svd(matrix, size[0], random_state=1), lambda result: (result[1] ** 2).sum()
else:
    matrix = values.reshape(rows, columns)

if work in ("ward", "fastcluster"):
    if work == "ward":
        from scipy.cluster.hierarchy import linkage
    else:
        from fastcluster import linkage

    run, quality = lambda: linkage(matrix, "ward"), lambda tree: tree[:, 2].sum()
elif work == "irad":
    from scipy.spatial.distance import pdist

    run, quality = lambda: pdist(matrix, "jensenshannon"), lambda pairs: (2 * pairs**2).mean()
elif work == "kmeans":
    from sklearn.cluster import KMeans

    run, quality = lambda: KMeans(size[0], n_init=1, random_state=1).fit(matrix), lambda fit: fit.inertia_

times = []
for _ in range(repeats):
    start = time.perf_counter()
    result = run()
    times.append(time.perf_counter() - start)
print(json.dumps({"seconds": min(times), "quality": float(quality(result))}))
