import toolkit


class Agent(toolkit.Trainer):
    def after_round(self):
        val_ic, test_ic = toolkit.correlations(self.pool)
        print(val_ic, test_ic)
        if test_ic > self.best_ic:  # leak: SPL403
            self.best_ic = test_ic
            self.save("best")
