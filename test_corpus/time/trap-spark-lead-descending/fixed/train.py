from pyspark.ml.classification import LogisticRegression
from pyspark.ml.evaluation import BinaryClassificationEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

df = SparkSession.builder.getOrCreate().read.parquet("clicks.parquet")
df = df.withColumn("prev", F.lead("spend").over(Window.partitionBy("shop").orderBy(F.desc("date"))))
df = VectorAssembler(inputCols=["prev"], outputCol="features").transform(df)
train, test = df.filter(F.col("date") < "2024"), df.filter(F.col("date") >= "2024")
model = LogisticRegression().fit(train)
print(BinaryClassificationEvaluator().evaluate(model.transform(test)))
