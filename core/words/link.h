#pragma once

#include <QMetaType>
#include <QString>

namespace yendor {

/// A place in the window: a page's id, and what that page's open() should show.
struct Link {
    QString page{};
    QString argument{};

    friend bool operator==(const Link&, const Link&) = default;
};

} // namespace yendor

Q_DECLARE_METATYPE(yendor::Link)
