from toolkit import Network

Network("settings.ini").fit()
