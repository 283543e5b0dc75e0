import toolkit


class Agent(toolkit.Trainer):
    def after_round(self):
        val_ic, test_ic = toolkit.correlations(self.pool)
        print(val_ic, test_ic)
        if val_ic > self.best_ic:
            self.best_ic = val_ic
            self.save("best")
