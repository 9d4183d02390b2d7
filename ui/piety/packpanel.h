#pragma once

#include "ui/piety/scope.h"

#include <QWidget>

#include <memory>

namespace Ui {
class PietyPackPanel;
}

namespace yendor::ui::pietypage {

class PackChip;

/// The corpses, food and gold that the hero has to offer: a line to type them in, and a chip for each stack.
class PackPanel : public QWidget
{
    Q_OBJECT

public:
    using Edit = std::function<void(Pack&)>;

    explicit PackPanel(QWidget* parent = nullptr);
    ~PackPanel() override;

    void showPack(const Ledger& ledger, const State& hero, Rules rules);

signals:
    /// `name` and `mergeKey` are as for GameDocument::edit(). The page calls showPack() before this returns.
    void edited(const QString& name, const yendor::ui::pietypage::PackPanel::Edit& edit, const QString& mergeKey);

private:
    /// Stands for the gold in place of an index of Pack::items.
    static constexpr qsizetype purse = -1;

    void read(const QString& text);
    void showChip(qsizetype place, qsizetype stack, const Advice& words);
    void remove(qsizetype stack);
    void editSelected();
    void showSelected();

    std::unique_ptr<Ui::PietyPackPanel> m_ui;
    QList<PackChip*> m_chips;
    /// The stack that each chip shows.
    QList<qsizetype> m_stacks;
    Pack m_pack;
    GameVersions m_versions;
    int m_turn = 1;
    std::optional<qsizetype> m_selected;
    /// What is left in the line, with the nearest names.
    QString m_corrected;
};

} // namespace yendor::ui::pietypage
