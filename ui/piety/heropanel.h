#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PietyHeroPanel;
}

namespace yendor::ui::pietypage {

/// The hero at the start of the ledger.
class HeroPanel : public QWidget
{
    Q_OBJECT

public:
    using Change = std::function<void(Hero&)>;

    explicit HeroPanel(QWidget* parent = nullptr);
    ~HeroPanel() override;

    void showHero(const Hero& hero, Rules rules);

signals:
    /// `field` tells the inputs apart. It is also emitted during showHero(), when a page ignores edits.
    void changeRequested(const QString& field, const yendor::ui::pietypage::HeroPanel::Change& change);

private:
    void showPiety(const Hero& hero, Rules rules);
    void showTimeout(const StartingTimeout& timeout);
    [[nodiscard]] Range piety() const;
    [[nodiscard]] StartingTimeout timeout() const;

    std::unique_ptr<Ui::PietyHeroPanel> m_ui;
    /// What each choice of piety stands for, after the first, which is "Exactly".
    QList<Range> m_pietyChoices;
};

} // namespace yendor::ui::pietypage
