import pandas as pd
import streamlit as st
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

homes = pd.read_csv("homes.csv")
if st.button("Prepare"):
    st.session_state.inputs = homes[["area", "age"]]
if st.button("Train"):
    X_train, X_test, y_train, y_test = train_test_split(st.session_state["inputs"], homes["price"], random_state=0)
    st.write(Ridge().fit(X_train, y_train).score(X_test, y_test))
