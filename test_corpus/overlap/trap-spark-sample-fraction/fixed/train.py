from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.sql import SparkSession

df = SparkSession.builder.getOrCreate().read.parquet("clicks.parquet")
df = df.sample(0.1, seed=1)
train, test = df.randomSplit([0.8, 0.2], seed=1)
model = LogisticRegression().fit(train)
print(BinaryClassificationEvaluator().evaluate(model.transform(test)))
