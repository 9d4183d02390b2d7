#pragma once

#include "core/amulet/search.h"
#include "core/words/amulet/article.h"
#include "ui/amulet/amuletpage.h"

#include <memory>

namespace Ui {
class AmuletEncyclopediaPage;
}

namespace yendor::ui::amuletpage {

/// The searchable list of amulets, and the entry on the one chosen.
class EncyclopediaPage : public AmuletPage
{
    Q_OBJECT

public:
    explicit EncyclopediaPage(GameDocument& document, QWidget* parent = nullptr);
    ~EncyclopediaPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Does nothing unless the text or the version has changed.
    void search();
    void choose(int row);
    void showList();
    void showEntry();

    std::unique_ptr<Ui::AmuletEncyclopediaPage> m_ui;
    std::optional<std::pair<QString, GameVersion>> m_searched;
    /// One for each row of the list.
    QList<Match> m_matches;
    /// The amulet to show, or none for amulets in general. It outlasts a version that lacks it.
    std::optional<Kind> m_wanted;
    /// The version whose changes are shown in place of an entry.
    std::optional<GameVersion> m_changes;
    /// What there is to say of the search as a whole.
    QString m_remark;
    QString m_shownTitle;
};

} // namespace yendor::ui::amuletpage
