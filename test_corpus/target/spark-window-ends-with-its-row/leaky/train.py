from pyspark.ml.evaluation import RegressionEvaluator
from pyspark.ml.feature import VectorAssembler
from pyspark.ml.regression import GBTRegressor
from pyspark.sql import SparkSession, Window
from pyspark.sql import functions as F

days = SparkSession.builder.getOrCreate().read.parquet("days")
week = Window.orderBy("day").rowsBetween(-7, 0)
days = days.withColumn("level", F.avg("units").over(week))  # leak: SPL502
days = VectorAssembler(inputCols=["level", "price"], outputCol="features").transform(days)
train, test = days.filter(F.col("day") < "2020"), days.filter(F.col("day") >= "2020")
model = GBTRegressor(labelCol="units").fit(train)
print(RegressionEvaluator(labelCol="units").evaluate(model.transform(test)))
