import { BOT_ID, type Guild } from './model.ts';
import { bitsOf, can, EVERYONE, type Permission } from './permissions.ts';

export interface Role {
  readonly id: string;
  readonly name: string;
  /** It belongs to a bot or an integration, and cannot be given or taken. */
  readonly managed: boolean;
  position: number;
  permissions: bigint;
  readonly memberIds: Set<string>;
}

interface RoleSpec {
  readonly id?: string;
  readonly name: string;
  readonly managed?: boolean;
  readonly permissions?: readonly Permission[];
  readonly memberIds?: readonly string[];
}

/** Users and channels get the ids just after their server's, so role ids are spaced far from it. */
const ID_STEP = 1n << 17n;

/** A server's roles. Their permissions count only on the role routes, and not in channels. */
class Roles {
  ownerId = '1';
  /** The server demands two-factor authentication, which the bot's owner lacks. */
  demandsTwoFactor = false;
  /** Those whom the member routes no longer find. */
  readonly departedIds = new Set<string>();
  readonly #roles = new Map<string, Role>();

  constructor(guildId: string) {
    this.add({ id: guildId, name: '@everyone' }).permissions = EVERYONE;
  }

  /** Puts a new role above all others. */
  add({ id, name, managed = false, permissions = [], memberIds = [] }: RoleSpec): Role {
    const top = this.all.at(-1);
    const role = {
      id: id ?? String(BigInt(top?.id ?? 0) + ID_STEP),
      name,
      managed,
      position: (top?.position ?? -1) + 1,
      permissions: bitsOf(permissions),
      memberIds: new Set(memberIds),
    };
    this.#roles.set(role.id, role);
    return role;
  }

  delete({ id }: Role): void {
    this.#roles.delete(id);
  }

  get(id: string): Role | undefined {
    return this.#roles.get(id);
  }

  /** Lowest first. */
  get all(): Role[] {
    return [...this.#roles.values()].sort((a, b) => a.position - b.position);
  }

  heldBy(userId: string): Role[] {
    return this.all.filter(({ memberIds }) => memberIds.has(userId));
  }

  botCanManage(role: Role): boolean {
    const own = this.heldBy(BOT_ID);
    return (
      !role.managed &&
      own.some(({ permissions }) => can(permissions, 'ManageRoles')) &&
      own.some(({ position }) => position > role.position)
    );
  }
}

const BY_GUILD = new WeakMap<Guild, Roles>();

export function rolesOf(guild: Guild): Roles {
  const roles = BY_GUILD.get(guild) ?? new Roles(guild.id);
  BY_GUILD.set(guild, roles);
  return roles;
}

/** Those that a client offers in a place. */
export const rolesIn = (guild: Guild | undefined): Role[] => (guild ? rolesOf(guild).all : []);

export const roleIdsOf = (guild: Guild, userId: string): string[] =>
  rolesOf(guild)
    .heldBy(userId)
    .map(({ id }) => id);

export function rolePayload({ id, name, managed, position, permissions }: Role): object {
  return { id, name, managed, position, permissions: String(permissions), flags: 0 };
}

/** One role that the bot may give, one of its own, and one that it may not give. */
export function addSampleRoles(guild: Guild, moderatorId: string): void {
  const roles = rolesOf(guild);
  const permissions = ['ManageRoles'] as const;
  roles.add({ name: 'Champion' });
  roles.add({ name: 'Bot', managed: true, permissions, memberIds: [BOT_ID] });
  roles.add({ name: 'Moderator', permissions, memberIds: [moderatorId] });
}
